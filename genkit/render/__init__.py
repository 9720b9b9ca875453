"""Takes a document through layout and imposition, on as many cores as pay."""
