"""Set-up, training, benchmarks and pictures. Run each as `python -m tools.NAME`."""
