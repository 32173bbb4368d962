"""What every module of tables is built on."""

from sqlalchemy import BigInteger, Integer, MetaData

metadata = MetaData()

# SQLite only numbers rows by itself in a column declared as exactly INTEGER, which holds 64 bits there.
RowId = BigInteger().with_variant(Integer, "sqlite")
