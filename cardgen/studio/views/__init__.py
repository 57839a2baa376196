"""A module for each view of the page. The server takes the `routes` of every one."""
