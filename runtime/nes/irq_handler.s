; The library uses no IRQ. A program that exports its own irq replaces this.

        .export irq

irq:    rti
