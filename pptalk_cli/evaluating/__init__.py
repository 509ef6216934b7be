"""The platforms that evaluations run against."""
