"""The exhibits that explain a trial, each of which the teacher reveals in turn."""
