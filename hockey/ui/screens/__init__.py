"""The screens. Each is a Scene, and hockey.ui.menus gives it a key and a menu item."""
