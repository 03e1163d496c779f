"""The screens. Each is a Scene, which hockey.ui.routes puts at a Place."""
