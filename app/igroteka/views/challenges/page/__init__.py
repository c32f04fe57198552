"""This package draws a person's page and the screens behind it, each as a set of tiles."""
