include(GNUInstallDirs)
set(maintainer "Parlour maintainers <maintainers@users.noreply.parlour.example>")

if(WIN32)
    return() # windows/package.sh does the rest
endif()
install(TARGETS parlour BUNDLE DESTINATION .)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
configure_file(copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/parlour)
if(APPLE)
    return()
endif()
install(FILES parlour.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES parlour.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES parlour.classroom.games.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/parlour.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(size 48 128)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/parlour-${size}.png RENAME parlour.png
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps)
endforeach()

# Debian wants these two compressed as far as gzip goes, and without a time stamp.
function(install_compressed name destination)
    set(copy ${CMAKE_CURRENT_BINARY_DIR}/${name})
    configure_file(${name}.in ${copy} @ONLY)
    execute_process(COMMAND gzip -9nc ${copy} OUTPUT_FILE ${copy}.gz COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${copy}.gz DESTINATION ${destination})
endfunction()
install_compressed(parlour.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(changelog ${CMAKE_INSTALL_DATADIR}/doc/parlour)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parlour)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "card and dice games that show their exact odds")
set(CPACK_PACKAGE_DESCRIPTION "Parlour is an offline games table for families and classrooms. It has Card
Drop, Fruit Dice, Dice, Rock Paper Scissors, Pig and Five Dice, each beside
its exact odds, with a Lab of spinners and bags, simulation, a coach, daily
puzzles, lessons for whole classes and a history of every match.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as plugins, and needs some font, so dpkg-shlibdeps cannot find them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcanberra0, qt6-gtk-platformtheme, qt6-wayland")
include(CPack)
