"""Who is playing what, and the settings. It knows no screen."""
