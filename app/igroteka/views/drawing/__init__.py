"""The toolkit with which screens, the projector and paper are all drawn."""
