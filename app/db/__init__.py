"""The database: the base of every table, connections, transactions, migrations and outages."""
