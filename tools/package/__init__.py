"""Builds the downloads and checks them. docs/contributors/packaging.md tells how."""
