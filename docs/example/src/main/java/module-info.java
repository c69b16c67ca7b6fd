module example {
    requires dev.riffle;
}
