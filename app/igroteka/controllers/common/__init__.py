"""Holds the base classes of forms and pages, and the services that they share."""
