package dev.riffle.model.geometry;

import java.util.List;

/** How far a page is turned clockwise, on top of what its file says. */
public enum Rotation {
    NONE(0),
    RIGHT(1),
    HALF(2),
    LEFT(3);

    private final int quarterTurns;

    Rotation(int quarterTurns) {
        this.quarterTurns = quarterTurns;
    }

    public static Rotation of(int quarterTurns) {
        return List.of(NONE, RIGHT, HALF, LEFT).get(Math.floorMod(quarterTurns, 4));
    }

    public int quarterTurns() {
        return quarterTurns;
    }

    public Rotation plus(Rotation other) {
        return of(quarterTurns + other.quarterTurns);
    }

    public Rotation inverse() {
        return of(-quarterTurns);
    }

    public PageSize turn(PageSize size) {
        return quarterTurns % 2 == 0 ? size : new PageSize(size.heightPoints(), size.widthPoints());
    }
}
