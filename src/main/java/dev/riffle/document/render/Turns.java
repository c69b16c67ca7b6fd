package dev.riffle.document.render;

import java.time.Duration;

/**
 * How long a job may run before something is done about it. Each remedy costs the start of an engine, so each time is a multiple of that. On
 * a slow machine they all grow, and it comes to rest as a quick one does.
 *
 * @param start how long an engine takes to start and open the file: 100 ms on a usual machine
 */
record Turns(Duration start) {
    /** By now, waiting for the job has cost as much as another engine would have. */
    Duration stuck() {
        return start;
    }

    /** The page is heavy itself, and not merely short of a core. */
    Duration heavy() {
        return start.multipliedBy(2);
    }

    /** A restart costs little beside the page, so it may make way for its equals. */
    Duration slow() {
        return start.multipliedBy(5);
    }

    /** Nothing that is out of sight burns a core for longer. */
    Duration unseen() {
        return start.multipliedBy(10);
    }

    /** Work that was set aside gets four times as long on its next turn, so it finishes if it ever can. */
    static Duration after(Duration spent) {
        return spent.multipliedBy(4);
    }
}
