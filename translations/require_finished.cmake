file(READ ${CATALOGUE} text)
if(text MATCHES "<source>([^<]*)</source>[ \n]*<translation type=\"unfinished\"")
    message(FATAL_ERROR "No translation for \"${CMAKE_MATCH_1}\". Build update-translations, then fill it in.")
endif()
