"""Measures genkit's speed, memory and ink. docs/performance.md gives the method and the figures."""
