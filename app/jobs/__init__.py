"""Background work: huey's queues, a row for each job, and the process that runs them."""
