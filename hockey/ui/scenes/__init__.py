"""The screens. Each is a Scene, and hockey.ui.commands gives it a key and a menu item."""
