# A module uses only modules above it.
spriteloom_module(base USES m PACKAGES glib-2.0)
spriteloom_module(picture USES base PACKAGES libpng)
spriteloom_module(launch USES picture)
spriteloom_module(stream USES picture PACKAGES libzstd libxxhash jansson)
spriteloom_module(capture USES stream PACKAGES lua5.4)

get_property(modules GLOBAL PROPERTY SPRITELOOM_MODULES)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(spriteloom ${cli_sources})
target_compile_definitions(spriteloom PRIVATE SPRITELOOM_VERSION="${PROJECT_VERSION}")
target_link_libraries(spriteloom PRIVATE ${modules})
install(TARGETS spriteloom)
