"""Drawings to PDF, and PDF to PNG."""
