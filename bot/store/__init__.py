"""The database, which is the only state: tables, encryption, migrations and queries."""
