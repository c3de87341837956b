"""Parts draw marks, one layout places them, and two painters turn them into pixels."""
