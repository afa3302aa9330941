"""Courses. All that a site has becomes its first course's, and every instructor teaches that course."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

# The column by which each table names an item.
_ITEM_COLUMNS = {
    "item": "parent_id",
    "revision": "item_id",
    "address": "item_id",
    "note": "page_id",
    "report": "page_id",
    "assignment": "page_id",
}
_PRIMARY_KEYS = {
    "item": ["id", "course_id"],
    "address": ["course_id", "path"],
    "media": ["course_id", "name"],
    "note": ["learner_id", "course_id", "page_id", "block_id"],
    "memory": ["learner_id", "course_id", "key"],
}
_OF_THE_COURSE_ITSELF = ("item", "media", "memory", "exam", "classroom")


def upgrade() -> None:
    course = op.create_table(
        "course",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("slug", sa.String, nullable=False, unique=True),
        sa.Column("title", sa.JSON, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
    )
    title = {"en": "Natural language processing", "ar": "معالجة اللغات الطبيعية"}
    version = op.get_bind().scalar(sa.text("SELECT course_version FROM installation")) or 0
    op.execute(course.insert().values(slug="nlp", title=title, version=version))
    with op.batch_alter_table("installation") as table:
        table.drop_column("course_version")

    op.create_table(
        "instructorship",
        sa.Column(
            "account_id", sa.Integer, sa.ForeignKey("account.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("course_id", sa.Integer, sa.ForeignKey("course.id"), primary_key=True),
    )
    op.execute("INSERT INTO instructorship SELECT id, 1 FROM account WHERE role = 'instructor'")

    if op.get_bind().dialect.name == "postgresql":  # the next revision drops these two tables
        for name in ("attempt", "submission"):
            op.drop_constraint(f"fk_{name}_question_id", name)
    for name, column in _ITEM_COLUMNS.items():
        with _altering(name) as table:
            table.drop_constraint(f"fk_{name}_{column}", type_="foreignkey")
    for name in dict.fromkeys(
        (*_ITEM_COLUMNS, *_OF_THE_COURSE_ITSELF)
    ):  # items first: the rest point at them
        op.add_column(name, sa.Column("course_id", sa.Integer, nullable=False, server_default="1"))
        with _altering(name) as table:
            table.alter_column("course_id", server_default=None)
            if name in _PRIMARY_KEYS:
                table.drop_constraint(f"pk_{name}", type_="primary")
                table.create_primary_key(f"pk_{name}", _PRIMARY_KEYS[name])
            if name in _OF_THE_COURSE_ITSELF:
                table.create_foreign_key(f"fk_{name}_course_id", "course", ["course_id"], ["id"])
            if column := _ITEM_COLUMNS.get(name):
                table.create_foreign_key(
                    f"fk_{name}_{column}", "item", [column, "course_id"], ["id", "course_id"]
                )
    op.execute("DELETE FROM search_index")  # a cache, whose rows now name their course


def _altering(name: str):
    return op.batch_alter_table(name, table_kwargs={"sqlite_autoincrement": name == "revision"})
