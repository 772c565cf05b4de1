"""Pods, their containers, and Pebble services as local processes."""
