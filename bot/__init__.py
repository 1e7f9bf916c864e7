"""Stridecoach: a virtual health coach that works by SMS."""
