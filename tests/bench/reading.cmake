cw_add_benchmark(reading_bench SOURCES reading_bench.cpp PRIVATE cw_formats)
