"""Joins the forms, the views and the models. docs/architecture.md lists the packages."""
