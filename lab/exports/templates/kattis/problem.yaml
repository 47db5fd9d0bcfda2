name: @NAME@
@SOURCE@validation: custom
limits:
  memory: @MEMORY@
  output: @OUTPUT@
  code: @CODE@  # in KiB; the accepted solution carries the lab's readers and its search
