Lane
Lane
Lane
