"""Where each picture lies, in pixels, and the gallery that has them drawn and shown."""
