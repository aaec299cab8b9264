from cardtable.cli.root import hold_blas_to_one_thread

hold_blas_to_one_thread()
