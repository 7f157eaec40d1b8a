/* A GEMDOS program file: header, the image as it will lie in low memory, then the loader. */
OUTPUT_FORMAT(binary)

gemdos_header_size = 28;

SECTIONS {
    .header 0 : AT(0) { *(.header) }
    .text IMAGE_START : AT(SIZEOF(.header)) { *(.text .text.* .rodata* .data .bss) . = ALIGN(4); }
    .loader : AT(LOADADDR(.text) + SIZEOF(.text)) { *(.loader) }
    .trailer : AT(LOADADDR(.loader) + SIZEOF(.loader)) { LONG(0) /* no relocations */ }

    /DISCARD/ : { *(.comment .note.*) }

    image_size = SIZEOF(.text);
    loader_offset = LOADADDR(.loader) - gemdos_header_size;
    program_size = LOADADDR(.trailer) - gemdos_header_size;
}
