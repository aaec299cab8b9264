"""Panels that open over a room and take its keys until they close."""
