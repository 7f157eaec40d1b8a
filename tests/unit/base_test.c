#include "testing.h"

#include "base/bytes.h"
#include "base/files.h"
#include "base/number.h"

#include <sys/stat.h>

static void numbers_read_the_same_in_every_spelling(void **state) {
    const char *spellings[] = {"40384", "040384", "0x9dc0", "0X9DC0", "$9DC0"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        uint32_t value = 0;
        assert_true(number_parse("--at", spellings[i], 0, 0xffff, &value, NULL));
        assert_int_equal(value, 40384);
    }
}

static void a_bad_number_names_its_option_and_range(void **state) {
    const char *bad[] = {"", "$", "-1", "0", "11", "3x", "1.5", "99999999999999999999999"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        GError *error = NULL;
        uint32_t value = 0;
        assert_false(number_parse("--scale", bad[i], 1, 10, &value, &error));
        assert_true(g_str_has_prefix(error->message, "--scale: "));
        assert_error_says(&error, "from 1 to 10");
    }
}

static void a_file_is_read_back_up_to_the_limit(void **state) {
    GError *error = NULL;
    assert_true(file_write("a b", "12345", 5, NULL));
    g_autoptr(GBytes) bytes = file_read("a b", 5, NULL);
    assert_string_equal(g_bytes_get_data(bytes, NULL), "12345");
    assert_null(file_read("a b", 4, &error));
    assert_error_says(&error, "a b: is larger than the limit of 4 bytes");
}

static void file_errors_name_the_cause(void **state) {
    GError *error = NULL;
    assert_null(file_read("absent", 9, &error));
    assert_error_says(&error, "absent: No such file");
    assert_null(file_read(".", 9, &error));
    assert_error_says(&error, "a folder");
    assert_false(file_write("absent/out", "", 0, &error));
    assert_error_says(&error, "cannot write in absent");
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_false(file_write("pipe", "", 0, &error));
    assert_error_says(&error, "not a regular file");
}

static void reading_on_after_the_end_gives_nothing(void **state) {
    ByteReader from = {.next = (const uint8_t *)"a", .left = 1};
    assert_int_equal(bytes_get16(&from), 0);
    const ByteReader rest = bytes_split(&from, bytes_get8(&from));
    assert_true(rest.failed && !rest.left && !from.next);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_the_same_in_every_spelling),
        cmocka_unit_test(a_bad_number_names_its_option_and_range),
        cmocka_unit_test(reading_on_after_the_end_gives_nothing),
        unit_test_in_scratch_folder(a_file_is_read_back_up_to_the_limit),
        unit_test_in_scratch_folder(file_errors_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
