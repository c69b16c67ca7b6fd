package dev.riffle.worker.sandbox;

/** The system calls that an engine knows, with their numbers on x86-64 and on 64-bit ARM. ARM lacks some old ones. */
enum Syscall {
    READ(0, 63),
    WRITE(1, 64),
    READV(19, 65),
    WRITEV(20, 66),
    PREAD64(17, 67),
    LSEEK(8, 62),
    CLOSE(3, 57),
    DUP(32, 23),
    FSTAT(5, 80),
    NEWFSTATAT(262, 79),
    STATX(332, 291),
    STAT(4, -1),
    LSTAT(6, -1),
    STATFS(137, 43),
    FSTATFS(138, 44),
    ACCESS(21, -1),
    FACCESSAT(269, 48),
    FACCESSAT2(439, 439),
    READLINK(89, -1),
    READLINKAT(267, 78),
    GETDENTS64(217, 61),
    GETCWD(79, 17),
    MUNMAP(11, 215),
    MPROTECT(10, 226),
    MREMAP(25, 216),
    BRK(12, 214),
    MINCORE(27, 232),
    MEMBARRIER(324, 283),
    FUTEX(202, 98),
    SCHED_YIELD(24, 124),
    NANOSLEEP(35, 101),
    CLOCK_NANOSLEEP(230, 115),
    POLL(7, -1),
    PPOLL(271, 73),
    RESTART_SYSCALL(219, 128),
    SET_ROBUST_LIST(273, 99),
    RSEQ(334, 293),
    EXIT(60, 93),
    EXIT_GROUP(231, 94),
    RT_SIGACTION(13, 134),
    RT_SIGPROCMASK(14, 135),
    RT_SIGRETURN(15, 139),
    RT_SIGSUSPEND(130, 133),
    SIGALTSTACK(131, 132),
    CLOCK_GETTIME(228, 113),
    CLOCK_GETRES(229, 114),
    GETTIMEOFDAY(96, 169),
    TIME(201, -1),
    TIMES(100, 153),
    GETRUSAGE(98, 165),
    GETPID(39, 172),
    GETTID(186, 178),
    GETUID(102, 174),
    GETEUID(107, 175),
    GETGID(104, 176),
    GETEGID(108, 177),
    UNAME(63, 160),
    SYSINFO(99, 179),
    GETRANDOM(318, 278),
    GETCPU(309, 168),
    SCHED_GETAFFINITY(204, 123),
    GETPRIORITY(140, 141),
    GETRLIMIT(97, 163),
    OPEN(2, -1),
    OPENAT(257, 56),
    MMAP(9, 222),
    MADVISE(28, 233),
    CLONE(56, 220),
    TGKILL(234, 131),
    RT_TGSIGQUEUEINFO(297, 240),
    FCNTL(72, 25),
    IOCTL(16, 29),
    PRCTL(157, 167),
    PRLIMIT64(302, 261),
    SETPRIORITY(141, 140),
    SECCOMP(317, 277),
    LANDLOCK_CREATE_RULESET(444, 444),
    LANDLOCK_ADD_RULE(445, 445),
    LANDLOCK_RESTRICT_SELF(446, 446);

    private final int onX86;
    private final int onArm;

    Syscall(int onX86, int onArm) {
        this.onX86 = onX86;
        this.onArm = onArm;
    }

    /** Negative if there is no such call. */
    int numberOn(Processor processor) {
        return processor == Processor.X86_64 ? onX86 : onArm;
    }
}
