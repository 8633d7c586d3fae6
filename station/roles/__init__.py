"""Who may change what: engineers, their passwords and their time at the screen."""
