// Filled as the first release's entry points move here.
