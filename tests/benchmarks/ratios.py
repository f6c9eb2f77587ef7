"""Times beside those of the first way, which is the floor."""

import statistics


def report(title, times):
    def figures(way):
        return statistics.median(times[way]), statistics.quantiles(times[way], n=100)[98]

    floor = next(iter(times))
    print(f"  {title}, {len(times[floor])} each: median, 99th percentile")
    for way in times:
        pairs = zip(figures(way), figures(floor))
        print(f"    {way:<12}" + "".join(f"{a * 1000:8.2f} ms {a / b:5.2f}x" for a, b in pairs))
