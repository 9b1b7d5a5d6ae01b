"""The sculpts. Each is a function that builds one model within 100 units of its middle, facing up (towards -y)."""
