"""Turns a text's mentions into goal values, amounts done, times and dates."""
