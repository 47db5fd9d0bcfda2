title: A camel </script><!--<script>
rule: camel.cpp
grid_file: desert.txt
expect: {steps: 2}
