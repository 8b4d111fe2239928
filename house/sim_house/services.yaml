add:
flush:
hear:
set_lag:
wall:
