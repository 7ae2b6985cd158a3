"""Makes the files that are kept in the repository but follow from something else."""
