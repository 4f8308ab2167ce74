set(linux_files ${PROJECT_SOURCE_DIR}/packaging/linux)
set(CPACK_PACKAGE_CONTACT "The Skinsmith contributors" CACHE STRING "Who answers for the package, as Name <address>")

install(TARGETS skinsmith BUNDLE DESTINATION .)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skinsmith/docs)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skinsmith)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skinsmith RENAME copyright)
install(DIRECTORY packaging/maintainers resources/schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/skinsmith USE_SOURCE_PERMISSIONS)

if(WIN32 OR APPLE)
    # Never run: see docs/installing.md.
    set(programs $<IF:$<BOOL:${APPLE}>,skinsmith.app/Contents/MacOS,${CMAKE_INSTALL_BINDIR}>)
    set(studio $<IF:$<BOOL:${APPLE}>,skinsmith.app,${programs}/$<TARGET_FILE_NAME:skinsmith>>)
    install(TARGETS skinsmith-cli skinsmith-media RUNTIME DESTINATION ${programs} LIBRARY DESTINATION ${programs})
    # The command line draws through this plug-in, which Qt's deployment tools leave out.
    install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin>
        DESTINATION $<IF:$<BOOL:${APPLE}>,skinsmith.app/Contents/PlugIns,plugins>/platforms)
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/deploy-$<CONFIG>.cmake CONTENT "
        include(\"${QT_DEPLOY_SUPPORT}\")
        qt_deploy_runtime_dependencies(EXECUTABLE \"${studio}\" GENERATE_QT_CONF
            ADDITIONAL_EXECUTABLES \"${programs}/$<TARGET_FILE_NAME:skinsmith-cli>\"
            ADDITIONAL_MODULES \"${programs}/$<TARGET_FILE_NAME:skinsmith-media>\")")
    install(SCRIPT ${PROJECT_BINARY_DIR}/deploy-$<CONFIG>.cmake)
    if(APPLE)
        set(CPACK_GENERATOR DragNDrop)
    else()
        set(CPACK_GENERATOR ZIP)
    endif()
else()
    install(TARGETS skinsmith-cli)
    # One folder higher, CPack would take it for a library, and run ldconfig.
    install(TARGETS skinsmith-media LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/skinsmith/plugins)
    install(FILES ${linux_files}/skinsmith.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${linux_files}/org.skinsmith.Skinsmith.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${linux_files}/skinsmith.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME skinsmith.xml)
    install(FILES resources/icons/skinsmith.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

    # The command line describes itself, so these cannot fall behind it.
    set(generated ${PROJECT_BINARY_DIR}/generated)
    add_custom_command(OUTPUT ${generated}/skinsmith-cli.1.gz
        COMMAND ${linux_files}/generate.sh $<TARGET_FILE:skinsmith-cli> ${generated}
        DEPENDS skinsmith-cli ${linux_files}/generate.sh ${linux_files}/skinsmith.1)
    add_custom_target(manuals ALL DEPENDS ${generated}/skinsmith-cli.1.gz)
    install(FILES ${generated}/skinsmith.1.gz ${generated}/skinsmith-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${generated}/bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME skinsmith-cli)
    install(FILES ${generated}/zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _skinsmith-cli)
    install(FILES ${generated}/fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d RENAME skinsmith-cli.fish)

    # Debian wants a changelog, and its entry is not valid without an address.
    if(CPACK_PACKAGE_CONTACT MATCHES "<.+@.+>")
        string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
        file(WRITE ${generated}/changelog "skinsmith (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
            "  * The changes are listed in the git history.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${today}\n")
        execute_process(COMMAND gzip -9nf ${generated}/changelog COMMAND_ERROR_IS_FATAL ANY)
        install(FILES ${generated}/changelog.gz DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skinsmith)
    endif()
    set(CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME skinsmith)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio and validator for animated character skins")
set(CPACK_PACKAGE_DESCRIPTION "Skinsmith animates one drawing into a whole skin, repairs flawed ones, and
helps to draw, import, check, review and package them. It serves SmolForge
skins, Codex pets, Clanker Code avatars and Flatland3 sprites.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# No library asks for these: Qt's plug-ins, and the fonts of exported labels.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.6), fonts-inter, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, qt6-wayland")
include(CPack)
