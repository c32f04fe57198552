from stored import computer, computers

__all__ = ["computer", "computers"]
