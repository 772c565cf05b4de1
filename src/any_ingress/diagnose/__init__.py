"""What the actions and `render` show: tables, rehearsals and traces. It writes nothing."""
