# The menus and the first day in Spanish. It is model-translated, and no Spanish speaker has checked it.
# `hulljack words --mod mods/spanish --language es` lists what is left.

# A term is a word that many messages share.
-cobrador = Cobrador

## The client's own words

title-motto = Aborda la nave. Toma el botín. Sal de ahí.
title-play = Jugar
title-crewmates = Compañeros bot
title-no-rooms = Sin servidor
title-settings = Ajustes
menu-close = Cerrar
menu-back = Volver
menu-secondary-key = Mayús+Intro

inventory-title = Inventario
inventory-budget = { $used } de { $budget } casillas
inventory-running = La partida no está en pausa.

pause-title = Pausa
pause-seed = Semilla { NUMBER($seed, useGrouping: "false") }
pause-resume = Continuar
pause-running = La partida sigue
pause-crew = Tripulación y chat
pause-leave = Salir de la sala
pause-leave-sure = ¿Salir y ceder tu plaza?
pause-save = Guardar la grabación
pause-report = Guardar un informe de error
pause-quit = Salir al inicio
pause-quit-sure = ¿Salir y perder la partida?

settings-title = Ajustes
settings-controls = Controles
settings-volume = Efectos
settings-music = Música
settings-captions = Subtítulos
settings-text-size = Tamaño del texto
settings-flashing = Destellos
settings-off = No
settings-on = Sí
settings-reduced = Menos
settings-full = Todos
settings-shake = Temblor
settings-look = Velocidad de giro
settings-quality = Calidad
settings-share = { $percent } %
settings-language = Idioma
settings-mods = Mods
settings-skin = Traje
settings-skin-plain = Normal
language-automatic = Automático
quality-low = Baja
quality-medium = Media
quality-high = Alta

controls-title = Controles
controls-reset = Restablecer
controls-shared = También: { $others }
controls-waiting = Pulsa una tecla.
controls-waiting-pad = Pulsa un botón del mando.
controls-show-keys = Teclado y ratón
controls-show-pad = Mando
controls-cancel = Cancelar
controls-also = O bien: { $keys }
controls-mouse-target = O haz clic en este recuadro con cualquier botón del ratón, o gira aquí la rueda.
controls-confirm = Usar { $button } para esto

pad-letters = abcdefghijklmnñopqrstuvwxyz.,?1234567890
pad-type = Escribir
pad-erase = Borrar
pad-space = Espacio
pad-capitals = Mayúsculas
pad-enter = Intro
pad-do = Aceptar
pad-do-again = Aceptar y seguir
pad-replay = Izquierda y derecha mueven el tiempo. Arriba y abajo cambian la velocidad. LB y RB eligen un botón, y A lo pulsa.

coop-title = Cooperativo
coop-invited = Te han invitado
coop-name = Tu nombre
coop-host = Crear una sala
coop-quick = Partida rápida
coop-code = Entrar con código
coop-join = Entrar
coop-busy = Un momento
coop-refresh = Actualizar
coop-mods = Los mods del anfitrión solo se usan en esta sala: { $mods }
coop-public =
    { $count ->
        [0] No hay salas públicas.
       *[other] Salas públicas
    }
coop-listed =
    { $players } de { $seats }, { $started ->
        [true] jugando
       *[false] en espera
    }{ $mods ->
        [0] {""}
        [one] , 1 mod
       *[other] , { $mods } mods
    }
coop-reconnecting = Reconectando
coop-line-down = El servidor no responde. Reconectando, durante dos minutos como mucho.
coop-failed-full = Esa sala está llena.
coop-failed-kicked = El anfitrión te ha expulsado de esa sala.
coop-failed-replaced = Otra pestaña de este navegador ha ocupado tu plaza.
coop-failed-left = Has salido de la sala.
coop-failed-malformed = El servidor ha rechazado lo que se le envió.
coop-failed-broken = La sala se ha detenido, quizá por un mod.
coop-failed-version = El servidor tiene otra versión de Hulljack. Recarga esta página.
coop-failed-unknown = Esa sala no existe. Puede que se haya cerrado.
coop-failed-lost = No se puede conectar con el servidor.
coop-failed-busy = El servidor está ocupado. Prueba en un momento.
coop-failed-garbled = El servidor ha enviado algo que esta página no puede leer. Prueba a entrar de nuevo.
coop-failed-content = El contenido de la sala no es el de esta página. Recárgala.
coop-find = Buscar
coop-own-mods = De tus mods, en esta sala solo se usan los personales.
coop-share = Si creas la sala: { $name }
coop-share-no = Solo para ti
coop-share-yes = Para toda la tripulación

lobby-title = Tripulación
lobby-code = Código { $code }
lobby-link = Envía este enlace
lobby-start =
    { $count ->
        [0] Empezar
        [one] Falta 1 por prepararse
       *[other] Faltan { $count } por prepararse
    }
lobby-ready = Todo listo
lobby-unready = Esperando al anfitrión
lobby-overfull = La sala tiene { $players } jugadores, y este modo admite { $seats } como máximo.
lobby-mode = Modo
lobby-bots = Bots
lobby-plan =
    { $bots ->
        [0] Modo: { $mode }
        [one] Modo: { $mode }, con un bot
       *[other] Modo: { $mode }, con { $bots } bots
    }
lobby-room = Sala
lobby-private = Privada
lobby-public = Pública
lobby-local = Este enlace solo funciona en este equipo. Para invitar a otros, inicia el juego con: npm run host
lobby-personal-own = Mods personales, solo para ti: { $mods }.
lobby-personal-shared = Mods personales, compartidos con todos: { $mods }.
lobby-personal-left-out = Excluidos, por un error o por un mod que falta en esta sala: { $mods }.
lobby-say = Decir
lobby-hint = En la partida, { $crew } abre esta página y { $ping } señala un lugar.
lobby-free = Asiento libre
lobby-kick = Expulsar
lobby-leave = Salir
lobby-state =
    { $state ->
        [host] Anfitrión
        [ready] A punto
        [away] Ausente
        [playing] Jugando
       *[waiting] Sin preparar
    }
lobby-save = Partida: { $headline }
lobby-save-mods = Para jugar con ellos, sal, actívalos en Mods y crea otra sala.
lobby-save-refused =
    { $kind ->
        [large] Esta partida es demasiado grande para una sala ({ $reason }). Aún puedes jugarla a solas.
        [needs] Esta partida necesita un mod que no está activado en esta sala ({ $reason }). Sal, actívalo en Mods y crea otra sala.
       *[other] Esta partida no se puede abrir ({ $reason }).
    }
lobby-start-refused = Elige otra partida para empezar

mods-title = Mods
mods-hint = Suelta la carpeta o el zip de un mod en la ventana. Si dos mods chocan, gana el último.
mods-drop = Suelta para añadir el mod
mods-entry-on =
    { $loaded ->
        [one] 1 activo
       *[other] { $loaded } activos
    }
mods-entry-held = Tus mods no están cargados
mods-entry-left-out =
    { $count ->
        [one] Excluido: { $name }. Mira por qué.
       *[other] Hay { $count } mods excluidos. Mira por qué.
    }
mods-add-folder = Añadir carpeta
mods-add-zip = Añadir zip
mods-earlier = Subir
mods-later = Bajar
options-title = Opciones de los mods
options-changed = Cambios: { $count }
options-reset = Restablecer
options-seconds = { $seconds } s
options-default = Por defecto: { $value }.
options-refused = El mod no funciona con { $value }, así que se usa el valor por defecto.
options-scope =
    { $scope ->
        [player] { $pack }: solo para ti
       *[game] { $pack }: para todos
    }
options-target =
    { $target ->
       *[own] Para partidas nuevas. Las guardadas tienen las suyas.
        [game] Para esta partida, desde ahora.
        [room] Para esta sala.
        [guest] Elige el anfitrión. Solo puedes cambiar las tuyas.
        [started] La partida ha empezado. Solo puedes cambiar las tuyas.
    }
mods-options = Opciones
mods-remove = Quitar
mods-tag-added = Añadido
mods-tag-bundled = Incluido
mods-tag-example = Ejemplo
mods-tag-left-out = Excluido
mods-tag-conflict = Conflicto
mods-tag-personal = Personal
mods-personal = Es un mod personal. Solo cambia lo que ves y oyes, así que sigue activo en cualquier sala, y puedes activarlo o desactivarlo durante una partida.
mods-in-match = Los mods personales cambian al instante. Los demás cambios esperan a la próxima partida.
mods-bundled = Viene con el juego, y está activo salvo que lo desactives.
mods-fixed = El juego se inició con este mod, así que sigue activo.
mods-fixed-stands-in = El juego se inició con este mod, así que sigue activo en lugar de la copia que añadiste.
mods-left-out = Este mod no carga, así que el juego funciona sin él.
mods-would-fail = Este mod no cargaría si estuviera activo.
mods-no-game = Los mods activos no dejan nada que jugar, así que el juego funciona sin ellos.
mods-overruled = Debe cargarse después de { $names }, así que este orden no se sigue. Los números muestran el orden real.
mods-author = De { $author }
mods-license = Licencia: { $license }
mods-incompatible = No puede activarse junto con { $name }, porque { $by } indica que son incompatibles.
mods-screenshot = Captura { $number }
mods-needs = Necesita
mods-need =
    { $name }{ $range }: { $state ->
       *[met] activo
        [off] inactivo, y se activa con este mod
        [missing] falta. Búscalo y añádelo.
        [version] tienes la versión { $version }
        [broken] excluido
    }
mods-adds = Añade
mods-changes = Cambia
mods-problems = Problemas
mods-conflicts = Conflictos
mods-warnings = Avisos
mods-overwrites = Sobrescribe cambios de { $names }.
mods-overwritten = Algunos de sus cambios los sobrescribe { $names }.
mods-more-problems = Y { $more } más, que `hulljack check` enumera.
mods-section-agents = Agentes
mods-section-beams = Rayos
mods-section-behaviours = Conductas
mods-section-clips = Animaciones
mods-section-components = Componentes
mods-section-contracts = Contratos
mods-section-decals = Marcas en el suelo
mods-section-emitters = Partículas
mods-section-events = Eventos
mods-section-functions = Funciones
mods-section-images = Imágenes
mods-section-inputs = Controles
mods-section-levels = Niveles
mods-section-menus = Menús
mods-section-models = Modelos
mods-section-modes = Modos
mods-section-music = Música
mods-section-options = Opciones
mods-section-panels = Paneles
mods-section-patch_all = Cambios a grupos enteros
mods-section-procedures = Procedimientos
mods-section-rooms = Salas
mods-section-sections = Tipos de datos
mods-section-skins = Trajes
mods-section-sounds = Sonidos
mods-section-tables = Tablas
mods-section-tiles = Baldosas
mods-section-tints = Tintes de pantalla
mods-section-trails = Estelas
mods-added =
    { $state ->
       *[on] Se ha añadido y activado { $name }.
        [waiting] Se ha añadido { $name }. Empieza con la próxima partida.
        [broken] Se ha añadido { $name }, pero tiene problemas y queda excluido.
        [held] Se ha añadido { $name }.
    }
mods-replaced =
    { $state ->
       *[on] Se ha sustituido tu copia de { $name }. Está activo.
        [waiting] Se ha sustituido tu copia de { $name }. Empieza con la próxima partida.
        [broken] Se ha sustituido tu copia de { $name }, pero tiene problemas y queda excluido.
        [held] Se ha sustituido tu copia de { $name }.
    }
mods-added-shadowed = Tu copia está guardada, pero se usa el { $name } con el que se inició el juego.
mods-removed = Se ha quitado { $name }.
mods-also-on = También se ha activado { $name }, para { $other }.
mods-also-off = También se ha desactivado { $name }, que no funciona sin { $other }.
mods-not-loose = No se pudo añadir { $name }. Un mod es una carpeta entera o un zip.
mods-not-nameless = No se pudo añadir { $name }. No tiene el mod.yaml que todo mod lleva.
mods-unreadable = No se pudo añadir { $name }. { $why }
mods-twin = { $name } tiene un segundo mod con el id { $id }, que no se añade.
mods-copied-clash = Un mod de tu carpeta de mods tiene el id del paquete incluido { $name }, así que no se carga. Para usarlo en lugar de ese paquete, suéltalo en la ventana.
mods-no-examples = No han llegado los mods incluidos o los de ejemplo. Comprueba que el servidor sigue en marcha y recarga.
mods-storage-refused = Tus mods no se pueden guardar, así que los cambios duran hasta que cierres la página. Puede que el servidor del juego se haya detenido o que el navegador bloquee el almacenamiento.
mods-storage-full = No queda espacio para guardar mods, así que lo que no cupo dura hasta que cierres la página.
mods-storage-later = Tus mods guardados son de un Hulljack posterior, y no se tocan. Los cambios duran hasta que cierres la página.
mods-remove-title = ¿Quitar este mod?
mods-remove-advice = { $name } se quitará del juego. Si tus mods se guardan en una carpeta del disco, se mueve a removed-mods, junto a esa carpeta; si no, se borra. La carpeta o el zip desde donde lo añadiste no se tocan.
mods-remove-no = Conservarlo
mods-remove-yes = Quitarlo
mods-replace-title = ¿Sustituir tu copia?
mods-replace-advice =
    { $why ->
       *[broken] Ya tienes { $name }, y la copia nueva no carga.
        [older] Ya tienes { $name } { $had }, y la copia nueva es anterior: { $version }.
        [other] Ya tienes { $name }, y { $other } tiene el mismo id. Solo puede quedar uno.
    }
mods-replace-no = Conservar mi copia
mods-replace-yes = Sustituirla igualmente
mods-held = Tus mods no están cargados. Desactiva o quita los que dieron problemas, y reinicia con mods.
mods-with = Reiniciar con mods
mods-without = Empezar sin mods
mods-crash-advice = La causa puede ser uno de tus mods. Empieza sin ellos para desactivarlo. Por favor, informa de esto, con estas líneas.
mods-added-in-room = Se ha añadido { $name }. No está en esta sala, cuyos mods no pueden cambiar. Se activará cuando salgas, y estará en la próxima sala que crees.
mods-replaced-in-room = Se ha sustituido tu copia de { $name }. Los mods de esta sala no pueden cambiar, así que la copia nueva se activará cuando salgas, y estará en la próxima sala que crees.
mods-displaces =
    { $origin ->
       *[bundled] Este mod ocupa el lugar del paquete incluido { $name }. Quita el mod para recuperar ese paquete.
        [example] Este mod ocupa el lugar del ejemplo { $name }. Quita el mod para recuperar el ejemplo.
    }
mods-bundled-back = El paquete incluido { $name } ha vuelto y está activado.
mods-is-base = No se ha podido añadir { $name }. Su id es base, que pertenece al juego base. Dale otro id en su mod.yaml.
mods-displace-title = ¿Usar este mod en su lugar?
mods-displace-advice =
    { $other } tiene el mismo id que { $origin ->
       *[bundled] el paquete incluido
        [example] el ejemplo
    } { $name }, y solo se puede usar uno de los dos. { $why ->
        [broken] El mod nuevo no se carga.{" "}
        [older] El mod nuevo es más antiguo: { $version }, frente a { $had }.{" "}
       *[other] {""}
    }Si lo añades, { $name } desaparece de tus partidas hasta que quites el mod nuevo.
mods-displace-no = No añadirlo
mods-displace-yes = Añadirlo en su lugar

trouble-reload = Recargar
trouble-graphics = Se ha perdido la imagen
trouble-graphics-advice = El navegador ha reiniciado sus gráficos. Suelen volver en un momento. Si no vuelven, recarga: una campaña continúa desde su partida guardada.
trouble-rooms = El cooperativo necesita un servidor
trouble-rooms-advice = Este sitio solo tiene los archivos del juego, así que aquí juegas a solas o con bots. Para jugar con amigos, uno ejecuta Hulljack con `npm run host` y envía el enlace a los demás. Exporta una partida para llevarte tu campaña.
trouble-level = La partida no pudo empezar
trouble-level-advice = No se puede crear su primer nivel. Si has añadido un mod, prueba sin él.
trouble-choice = Eso no ha funcionado
trouble-choice-advice = El contenido tiene un fallo. Si has añadido un mod, su autor querrá ver esto.
trouble-crash = El juego se ha detenido
trouble-crash-advice = Es un error de Hulljack. Por favor, informa de él, con estas líneas.
trouble-folder = Tus partidas y ajustes no han llegado
trouble-folder-advice = Comprueba que Hulljack sigue en marcha y puede leer su carpeta de datos, y recarga. No se ha cambiado nada.

prompt-take = Tomar: { $item }
prompt-full = No cabe: { $item }
prompt-hold = Mantén
marker-down = Reanima a { $name }
crew-you = Tú
crew-down = { $name }: fuera de combate
reminder-move = Moverse
slot-off-hand = Otra mano
map-arrow = Tú
map-watcher = Enemigo
map-person = Visto aquí
map-eye = Sospecha
map-danger = Peligro
map-lock = Cerrado

action-up = Arriba
action-left = Izquierda
action-down = Abajo
action-right = Derecha
action-sprint = Correr
action-sneak = Sigilo
action-use = Usar o disparar
action-throw = Lanzar
action-interact = Interactuar
action-drop = Soltar
action-ping = Señalar
action-slot1 = Objeto 1
action-slot2 = Objeto 2
action-slot3 = Objeto 3
action-slot4 = Objeto 4
action-slot5 = Objeto 5
action-slot6 = Objeto 6
action-previousItem = Objeto anterior
action-nextItem = Objeto siguiente
action-more = Más acciones
action-inventory = Inventario
action-map = Mapa
action-crew = Chat, en una sala
action-pause = Pausa
action-turnLeft = Girar a la izquierda
action-turnRight = Girar a la derecha
action-firstPerson = Primera persona
action-zoomIn = Acercar
action-zoomOut = Alejar

key-none = Ninguna
key-Mouse0 = Clic izq.
key-Mouse1 = Clic central
key-Mouse2 = Clic der.
key-Mouse3 = Ratón atrás
key-Mouse4 = Ratón adelante
key-WheelUp = Rueda arriba
key-WheelDown = Rueda abajo
key-Space = Barra
key-Enter = Intro
key-Backspace = Retroceso
key-CapsLock = Bloq Mayús
key-ShiftLeft = Mayús
key-ShiftRight = Mayús der.
key-ArrowUp = Arriba
key-ArrowDown = Abajo
key-ArrowLeft = Izquierda
key-ArrowRight = Derecha
key-PadView = Vista
key-PadMenu = Menú
key-PadUp = Cruceta arriba
key-PadDown = Cruceta abajo
key-PadLeft = Cruceta izq.
key-PadRight = Cruceta der.
key-PadLeftStick = Palanca izq.

replay-title = Grabaciones
replay-hint = Todas las partidas se graban. Para ver una guardada, abre su archivo o suéltalo en la ventana.
replay-watch-last = Ver la última partida
replay-save-last = Guardar la última partida
replay-open = Abrir una grabación
replay-so-far = Ver la grabación
replay-name = Repetición
replay-play = Ver
replay-pause = Pausa
replay-again = Otra vez
replay-space = Espacio
replay-position = Posición
replay-slower = Más lento
replay-faster = Más rápido
replay-follow = Seguir a { $name }
replay-save = Guardar
replay-leave = Salir
replay-keys =
    Izquierda, derecha: 5 segundos
    Con Mayús: un paso
    Arriba, abajo: velocidad
replay-diverged = En { $time } esta repetición ya difiere de la partida jugada. Puede ser de otra versión.
replay-foreign = Eso no es una grabación
replay-foreign-advice = Una grabación es el archivo que da Guardar la grabación, en la pausa. Un mod es una carpeta o un zip.
replay-damaged = Esa grabación está dañada
replay-damaged-advice = Puede estar cortada o editada. Prueba con otra copia.
replay-version = Hecha con otra versión
replay-version-advice = Una grabación solo se ve en la versión de Hulljack que la hizo.
replay-content = Hecha con otro contenido
replay-content-advice = Una grabación solo se ve con los mods que la hicieron, en el mismo orden. Elígelos en Mods y ábrela de nuevo.
replay-edited-advice = Los paquetes tienen los mismos nombres y versiones, pero los archivos de uno han cambiado desde entonces.
replay-wanted = La grabación necesita
replay-loaded = Tienes activos
replay-room = Estás en una sala
replay-room-advice = Sal de la sala para ver una grabación.

saves-title = Partidas
saves-or-new = Partidas, o una nueva
saves-continue = Continuar
saves-quit = Guardar y salir
saves-hint = El juego se guarda solo en este navegador. Exporta una partida para tener una copia o llevarla a otro sitio.
saves-new = Nueva partida: { $mode }
saves-played = { $minutes } min de juego
saves-details = { DATETIME($when, dateStyle: "medium", timeStyle: "short") } - { $crew }
saves-export = Exportar
saves-import = Importar una partida
saves-delete = Borrar
saves-delete-title = ¿Borrar esta partida?
saves-delete-advice = { $headline } ({ $details }). Sus guardados anteriores también se borran, y ninguno se podrá recuperar.
saves-delete-no = Conservarla
saves-delete-yes = Borrarla
saves-asleep = Sin activar: { $mods }. Lo que vino de ahí se conserva hasta que vuelva.
saves-unstored = Sin guardar. Expórtala antes de cerrar esta página.
saves-hitch-full = Sin guardar: el almacenamiento está lleno. Tu último guardado está a salvo. Sal, y borra o exporta una en Partidas.
saves-hitch-refused = Sin guardar: este navegador no lo permite. Sal, y expórtala en Partidas antes de cerrar esta página.
saves-hitch-later = Sin guardar: una versión más nueva tiene ahora las partidas. Sal, expórtala en Partidas y recarga esta página.
saves-foreign = Eso no es una partida
saves-foreign-advice = Una partida es el archivo que da Exportar, en Partidas.
saves-damaged = Esa partida está dañada
saves-damaged-advice = Se ha dejado como estaba. Prueba con otra copia.
saves-newer = Hecha con una versión más nueva
saves-newer-advice = Se ha dejado como estaba. Actualiza Hulljack para jugarla.
saves-large = Esa partida es demasiado grande
saves-large-advice = Se ha dejado como estaba.
saves-needs = Esa partida necesita un mod
saves-needs-advice = Se ha dejado como estaba. Activa el mod en Mods y ábrela de nuevo.
saves-lobby = Partida
saves-lobby-new = Nueva partida
saves-hint-folder = El juego se guarda solo en { $folder }. Exporta una partida para llevarla a otro sitio.
saves-hint-dev = Con `hulljack dev` se juega una copia de la partida, que solo aparece en `dev`. Tus partidas reales no cambian.
saves-unreadable = Una partida que no se puede leer
saves-continue-mode = Continuar: { $mode }
saves-backups = Anteriores
saves-backups-title = Guardados anteriores
saves-backups-hint = El guardado que restaures tendrá su propia ranura, así que no se reemplaza nada.
saves-backups-none = Esta ranura aún no tiene guardados anteriores.
saves-restore = Restaurar
saves-at-risk = Este navegador no se compromete a conservar tus partidas, y puede borrarlas si necesita espacio o tras una semana sin visitas.
saves-export-latest = Exportar la partida que acabas de jugar
saves-local-guest = Esta página es de invitado y guarda sus partidas en el navegador. Para llegar a tus partidas, mods y ajustes, abre la dirección completa que Hulljack mostró en la terminal.
saves-folder-full = Sin guardar: el disco está lleno. Tu último guardado está a salvo. Libera espacio, o sal y exporta esta partida en Partidas.
saves-folder-refused = Sin guardar: Hulljack se ha detenido o no puede escribir en su carpeta de datos. Inícialo de nuevo en esta dirección, o sal y exporta esta partida en Partidas.
saves-folder-later = Sin guardar: una versión más nueva tiene ahora las partidas. Sal y exporta esta partida en Partidas.
saves-folder-unread = No se pudieron listar tus partidas: Hulljack se ha detenido o no puede leer su carpeta de datos. Mira su terminal.
feed-joined = { $name } ha entrado.
feed-dropped = { $name } ha perdido la conexión.
feed-returned = { $name } ha vuelto.
feed-left = { $name } ha salido.
feed-kicked = Se ha expulsado a { $name }.
feed-host = { $name } es ahora el anfitrión.
feed-options = { $name } ha cambiado las opciones de los mods.
feed-granted = { $name } recupera un personaje.
feed-refused = { $name } no recibe el personaje que ha pedido.
feed-unsent = Aún sin enviar: { $text }
feed-waiting = ¿Ya has jugado con esta tripulación? Para recuperar tu personaje, pulsa { $crew }, o pausa y elige Tripulación y chat.
feed-claim = { $name } pide recuperar un personaje. Para responder, pulsa { $crew }, o pausa y elige Tripulación y chat.
claim-title = Recuperar un personaje
claim-count =
    { $count ->
        [one] 1 personaje espera a su jugador.
       *[other] { $count } personajes esperan a sus jugadores.
    }
claim-unknown = Esta partida no te conoce. Si ya has jugado en ella, elige tu personaje.
claim-unknown-host = Esta partida no te conoce. Si no eliges, juegas como quien la guardó.
claim-asked = { $character }: falta que el anfitrión acepte.
claim-granted = { $character } será tuyo al empezar la partida.
claim-list = Personajes
claim-advice = Estos esperan a sus jugadores. Elige el tuyo y se le pedirá permiso al anfitrión. Si ya tienes un personaje, se conserva y pasa a esperar aquí.
claim-character = El personaje de { $name }
claim-unnamed = Un personaje sin nombre
claim-carries = Lleva: { $things }
claim-withdraw = Retirar mi petición
claim-question = { $name } pide: { $character }
claim-answered = { $name } recibe: { $character }
claim-allow = Permitir
claim-refuse = Denegar
claim-undo = Deshacer
share-title = ¿Incluir el chat de los demás?
share-recording-advice = Esta grabación contiene lo que otros jugadores escribieron en el chat. Quien reciba el archivo podría leerlo.
share-report-advice = Este informe de error contiene lo que otros jugadores escribieron en el chat. Quien reciba el archivo podría leerlo.
share-without = Guardar sin su chat
share-with = Guardar con su chat
share-cancel = Cancelar
share-working = Quitando el chat
share-progress = { $percent } % hecho. El archivo se guarda al terminar.

## content/campaign

inputs-bluff-label = Farol
hud-bluff-text = Tírate un farol, o escóndete
hud-sneak_key-text = Mantén para ir con sigilo
components-experience-on-learned-do-level_choose_a_perk_vytger = Nivel { $v1 }. Elige una ventaja en tu litera.
components-rest_place-interactions-reflect-label-choose_a_perk = Elegir una ventaja
components-rest_place-interactions-reflect-label-look_yourself_over = Ver tu estado
menus-character-title = Nivel { $v1 }
menus-character-text = Experiencia: { $v1 } de { $v2 }. Carisma: { $v3 }. Cada nivel da una ventaja, y tienes { $v4 } por elegir.
menus-character-items-pick-value = Aprender
hud-level-text-a_perk_is_waiting = : tienes una ventaja
hud-level-text = Nivel { $v1 }{ $v2 }
levels-hideout-name = La guarida
rooms-hideout-name = Guarida
agents-own_bunk-name = Litera
agents-own_bunk-components-look-signs-name-text = Ventajas
agents-stash-name = Alijo
agents-stash-components-look-signs-name-text = Alijo
components-novice-on-looked_about-do-you_owe_the_collector_w0491w = Reúne la cuota en tres golpes, con pagas y botín, o el { -cobrador } se lo queda todo.
components-novice-on-looked_about-do-follow_the_markers_guards_p503nd = Sigue las marcas. Los guardias ven lo que hay en sus conos.
components-novice-on-looked_about-do-a_locked_door_opens_eoylef = Una puerta cerrada se abre con la tarjeta de su color, que también está marcada.
components-novice-on-looked_about-do-sneak_to_make_no_f1d4go = Ve con sigilo para no hacer ruido, y derriba a los guardias por detrás.
components-novice-on-looked_about-do-darkness_hides_you_aim_oe4x4d = La oscuridad te oculta. Dispara a una lámpara para apagarla.
components-novice-on-looked_about-do-loot_sells_at_the_8sn5v6 = El botín se vende en el bar, si lo traes a casa.
components-novice-on-looked_about-do-you_are_hurt_take_voraoi = Te han herido. Empuña el botiquín y úsalo.
components-novice-on-looked_about-do-more_reports_raise_the_cn4mwm = Más avisos harán subir la alarma. Escóndete o date prisa.
components-novice-on-looked_about-do-sell_your_loot_at_0f3xru = Vende tu botín en el bar, a la izquierda del tablón.
components-novice-on-looked_about-do-the_shop_sells_suit_0imcbr = La tienda vende piezas de traje, que nunca se pierden. Guarda para la cuota.
components-novice-on-looked_about-do-an_injury_heals_in_iqe620 = Una lesión se cura en uno o dos días, o el médico puede tratarla ya.
components-treats-interactions-consult-label = Ir a consulta
menus-surgery-text-sleep_it_off_or = Duerme hasta que se pase, o págame.
menus-surgery-text-nothing_is_wrong_with = Todavía no te pasa nada.
menus-surgery-items-cure-label = Tratar: { $v1 }
menus-surgery-items-cure-detail = { $v1 } Días restantes: { $v2 }.
menus-surgery-items-talk-label = Hablar
agents-sprained_ankle-name = Tobillo torcido
agents-sprained_ankle-about = Vas un 12 % más despacio.
agents-cracked_ribs-name = Costillas rotas
agents-cracked_ribs-about = Tienes 20 menos de salud.
agents-black_eye-name = Ojo morado
agents-black_eye-about = Tienes 2 menos de carisma.
contracts-collector_job-goals-quiet-text = Que no suene la alarma
menus-small_talk-items-plea-value = Recompensa: { $v1 }
menus-small_talk-items-plea-label = Un favor. Trae: { $v1 }
menus-small_talk-items-hand_over-label = Entregarlo
menus-small_talk-items-thanks-label = Gracias
menus-small_talk-items-leave-label = Adiós
agents-barkeep-name = Grifo
agents-barkeep-components-talkative-lines-you_signed_for_this_rm7lha = Firmaste por esta estación, y la estación venía con sus deudas. Yo también venía con ella. Tráeme botín y lo convertiré en créditos.
agents-barkeep-components-asks_favour-plea = Llevo nueve años sirviendo agua reciclada. Déjame servir una copa de verdad.
agents-barkeep-components-asks_favour-thanks = La gorra era del último capitán. Doc sabe adónde fueron.
agents-shopkeeper-name = Piñón
agents-shopkeeper-components-talkative-lines-what_you_wear_stays_tryu39 = Lo que llevas puesto sigue siendo tuyo, pase lo que pase ahí fuera. Lo que cargas, no. Compra el casco.
agents-shopkeeper-components-asks_favour-plea = Mi antena no se está quieta, y estoy intentando escuchar algo.
agents-shopkeeper-components-asks_favour-thanks = Firme como una roca. Pregúntame después de la próxima cuota.
agents-shopkeeper-components-look-signs-name-text = Tienda
agents-doctor-components-talkative-lines-go_down_out_there_efl8ih = Si caes ahí fuera, puedes despertar con algo roto. Se cura en un día o dos.
agents-doctor-components-asks_favour-plea = Las guardan en cámaras acorazadas. Quiero saber qué las cría.
agents-doctor-components-asks_favour-thanks = Es un huevo. Lo he puesto en un sitio frío.
agents-doctor-components-look-signs-name-text = Consulta
agents-thick_skin-name = Piel dura
agents-thick_skin-about = Tienes 25 más de salud.
agents-marksman-name = Puntería
agents-marksman-about = Tus balas hacen un 25 % más de daño.
agents-quick_healer-name = Curación rápida
agents-quick_healer-about = Con menos de media salud, recuperas 2 por segundo.
agents-plain_face-name = Cara corriente
agents-plain_face-about = Los guardias tardan un tercio más en descubrirte.
agents-scavenger-name = Rapiña
agents-scavenger-about = Encuentras 6 balas en cada guardia que derribas.
agents-fleet_foot-name = Pies ligeros
agents-fleet_foot-about = Vas un 10 % más rápido.
agents-fence-name = Perista
agents-fence-about = El bar te paga un 20 % más.
agents-silver_tongue-name = Pico de oro
agents-silver_tongue-about = Tienes 2 más de carisma, para mejores precios y faroles.
agents-pack_mule-name = Mula de carga
agents-pack_mule-about = Cargas 4 casillas más.
agents-field_medic-name = Primeros auxilios
agents-field_medic-about = Quien reanimes recupera toda su salud.
agents-tinkerer-name = Manitas
agents-tinkerer-about = Tus artilugios empiezan cada golpe con una carga más.
agents-salamander-name = Salamandra
agents-salamander-about = Nunca ardes, y las explosiones te hacen la mitad de daño.
modes-campaign-name = Campaña
modes-campaign-about = Paga una deuda desde tu guarida, a un golpe por día.
modes-campaign-summary = Día { $v1 }, { $v2 } cr
menus-quota-items-stall-label = Todavía no
hud-day-text = Día { $v1 }
hud-quota-text = Cuota de { $v1 } cr el día { $v2 }
hud-quota_due-text = Paga ya la cuota de { $v1 } cr, en el tablón
hud-debt-text = Deuda: { $v1 } cr
agents-spring_boots-name = Botas de muelle
agents-spring_boots-about = Botas. Vas un 15 % más rápido.
agents-felt_boots-name = Botas de fieltro
agents-felt_boots-about = Botas. Tus pasos solo se oyen a 2 m, aunque corras.
agents-haulers_pack-name = Mochila de carga
agents-haulers_pack-about = Una mochila. Cargas 6 casillas más.
agents-plated_pack-name = Mochila blindada
agents-plated_pack-about = Una mochila. Tienes 50 más de salud, y vas un 5 % más despacio.
agents-riot_helmet-name = Casco antidisturbios
agents-riot_helmet-about = Un casco. Las balas hacen un 30 % menos de daño.
agents-captains_hat-name = Gorra de capitán
agents-captains_hat-about = En lugar del casco. Tienes 2 más de carisma, para mejores precios y faroles.
agents-deep_lungs-name = Pulmones hondos
agents-deep_lungs-about = Pulmones. Aguantas la respiración 40 segundos más.
agents-iron_lungs-name = Pulmones de hierro
agents-iron_lungs-about = Pulmones. Tienes 25 más de salud y 20 segundos más de aire.
components-storekeeper-interactions-trade-label = Tienda
components-buys_loot-interactions-trade-label = Vender botín
components-storage-interactions-browse-label = Abrir el alijo
menus-store-text = { $v1 } { $v2 } { $v3 }
menus-store-text-stock_and_prices_change = El género y los precios cambian cada día.
menus-store-text-you_bought = Has comprado:
menus-store-items-buy-refusals-credits-text = Faltan créditos.
menus-store-items-buy-refusals-room-text = No cabe en tu mochila.
menus-bar-items-talk-label = Hablar
menus-store-items-talk-label = Hablar
menus-bar-text = { $v1 } Aquí se vende el botín.
functions-purse-says = Tienes { $v1 } créditos. { $v2 }
functions-quota_due-says = Debes { $v1 } el día { $v2 }.
menus-bar-items-all-label = Vender todo lo que llevas
menus-store-items-buy-tooltip-gun-label-what_it_does = Lo que hace
menus-store-items-buy-tooltip-gun-column-damage-label = Daño
menus-store-items-buy-tooltip-gun-column-rate-label = Cadencia
menus-store-items-buy-tooltip-gun-column-range-label = Alcance
menus-store-items-buy-tooltip-gun-column-quiet-label = Sigilo
menus-store-items-buy-tooltip-replaced-label = Sustituye a { $v1 }
menus-store-items-buy-tooltip-room-text = Ocupa { $v1 }. Te caben { $v2 }.
menus-stash-items-take-tooltip-gun-label-what_it_does = Lo que hace
menus-stash-items-take-tooltip-gun-column-damage-label = Daño
menus-stash-items-take-tooltip-gun-column-rate-label = Cadencia
menus-stash-items-take-tooltip-gun-column-range-label = Alcance
menus-stash-items-take-tooltip-gun-column-quiet-label = Sigilo
menus-stash-items-take-tooltip-replaced-label = Sustituye a { $v1 }
menus-stash-items-take-tooltip-room-text = Ocupa { $v1 }. Te caben { $v2 }.
functions-compared_with-says = Frente a tu { $v1 }
menus-bar-layout-nothing-text = No tienes nada que vender. Trae botín de un golpe.
menus-bar-layout-carried-label = En tu mochila
menus-bar-layout-stored-label = En el alijo
menus-bar-items-own-card-usual-text = Suele valer { $v1 } cr
menus-bar-items-stashed-card-usual-text = Suele valer { $v1 } cr
menus-stash-layout-sides-row-stored-label = En el alijo: { $v1 } de { $v2 }
menus-stash-layout-sides-row-carried-label = En tu mochila: { $v1 } de { $v2 } casillas
functions-empty_slot_name-cases-no_helmet_2zpa70 = Sin casco
functions-empty_slot_name-cases-plain_lungs_v1ikqh = Pulmones normales
functions-empty_slot_name-cases-no_backpack_ip2zhq = Sin macuto
functions-empty_slot_name-cases-plain_boots_0ncdch = Botas normales
functions-room_taken-cases-takes_no_room_ufom20 = No ocupa sitio
functions-room_taken-cases-1_cell_lhv2my = 1 casilla
functions-room_taken-cases-cells_sye6yv = { $v1 } casillas
panels-pack-layout-nothing-text = No llevas nada.
panels-pack-layout-items-grid-item-card-notes-row-place-text = Otra mano
panels-pack-layout-items-grid-item-tooltip-hint-text-in_hand = En mano
panels-pack-layout-items-grid-item-tooltip-hint-text-press_to_take_in = Pulsa para empuñar
panels-pack-layout-items-grid-item-secondary-label = Soltar
menus-stash-title = Alijo
menus-stash-text = Lo que dejes aquí es de toda la tripulación, y está a salvo si un golpe sale mal.
menus-stash-items-take-value-take = Sacar
menus-stash-items-take-value-wear = Ponerse
menus-stash-items-put-value = Guardar
menus-stash-items-take-refusals-room-text = No cabe en tu mochila.
menus-stash-items-put-refusals-room-text = El alijo está lleno.

## content/contracts

agents-officer-name = Oficial
contracts-purser_job-name = Silencia al contador
contracts-purser_job-about = Un oficial, en el puente.
contracts-purser_job-goals-mark-text = Elimina al oficial del puente
contracts-purser_job-goals-unseen-text = Que no te vean
contracts-admiral_job-goals-timed-text = Sal en { $v1 } s
components-prisoner-interactions-free-label = Cortar las esposas
components-prisoner-interactions-free-do-lead_the_way_k31k85 = Ve tú delante
agents-captive-name = Rehén
contracts-clerk_job-name = Rescata al escribiente
contracts-clerk_job-about = Busca la llave, abre la celda y acompáñalo fuera.
contracts-clerk_job-goals-free-text = Pon en pie al rehén
contracts-clerk_job-goals-escort-text = Llévalo a la esclusa
contracts-clerk_job-goals-bloodless-text = No mates a nadie
contracts-envoy_job-goals-unseen-text = Que no te vean
components-riggable-interactions-rig-label = Poner la carga
components-riggable-on-count_down-do-blows_in_s_acf71p = Estalla en { $v1 } s
agents-regulator-name = Regulador
contracts-drive_job-name = Destroza el motor
contracts-drive_job-about = Sabotea una máquina y vete antes de que estalle.
contracts-drive_job-goals-drive-text = Sabotea el regulador del motor
contracts-drive_job-goals-quiet-text = Sal antes de que suene la alarma
contracts-pumps_job-goals-bloodless-text = No mates a nadie
contracts-warship_job-goals-timed-text = Sal en { $v1 } s
components-bolted-interactions-cut-label = Desatornillar
agents-salvage-name = Bobina del motor
agents-salvage-about = Atornillada y voluminosa.
agents-nav_crystal-name = Cristal de navegación
agents-nav_crystal-about = Atornillado. Úsalo para trazar el mapa de la nave.
contracts-wreck_job-name = Desguaza el pecio
contracts-wreck_job-about = Arde y pierde aire, y su tripulación sigue a bordo.
contracts-wreck_job-goals-coil-text = Toma la bobina del motor
contracts-wreck_job-goals-crystal-text = Toma el cristal de navegación
contracts-wreck_job-goals-timed-text = Sal en { $v1 } s
contracts-graveyard_job-goals-timed-text = Sal en { $v1 } s
contracts-ledger_job-name = Roba el libro negro
contracts-ledger_job-about = Una nave pequeña y poca guardia. Un buen primer golpe.
contracts-ledger_job-goals-release-text = Suelta los anclajes
contracts-ledger_job-goals-take-text = Toma el libro
contracts-ledger_job-goals-quiet-text = Que no suene la alarma
contracts-ledger_job-goals-bloodless-text = No mates a nadie
contracts-core_job-goals-release-text = Suelta los anclajes
contracts-core_job-goals-quiet-text = Que no suene la alarma
contracts-core_job-goals-timed-text = Sal en { $v1 } s
contracts-relic_job-goals-quiet-text = Que no suene la alarma
contracts-relic_job-goals-unseen-text = Que no te vean

## content/crew

agents-crew-name = Tripulante
hud-health-text = Salud { $v1 }
hud-in_the_dark-text = A oscuras: no te ven a más de 2 m
hud-cells-text = Mochila { $v1 } / { $v2 }
components-scout-on-charted-do-the_whole_ship_is_gc10s7 = Toda la nave está en tu mapa
agents-last_known_place-components-marker-text = Te vieron aquí
components-revives_holder-on-injected-do-back_up_that_was_kdupvi = En pie. Era el único que tenías.
functions-name_of_damage-cases-fire_bglni3 = el fuego
functions-name_of_damage-cases-blast_khxmql = una explosión
functions-name_of_damage-cases-suffocation_k9ush2 = la asfixia
functions-name_of_damage-cases-a_bullet_uj6q1l = una bala
functions-name_of_damage-cases-a_blow_z86zlu = un impacto
functions-name_of_damage-cases-a_bite_1f5npn = un mordisco
functions-name_of_attacker-cases-your_own_blast_glyauf = tu propia explosión
functions-name_of_attacker-cases-your_own_hand_xfxlgr = tu propia mano
components-revivable-interactions-revive-label = Reanimar
components-revivable-on-helped_up-do-back_up_392013 = En pie
agents-auto_injector-name = Autoinyector
agents-auto_injector-about = Te levanta una vez, sin ayuda. Es para quien trabaja a solas.
functions-hope_of_revival-cases-your_injector_is_working_l3iw0r = Tu inyector está actuando.
functions-hope_of_revival-cases-a_crewmate_can_revive_dxagtf = Un compañero puede reanimarte.
functions-hope_of_revival-cases-nobody_is_left_to_qrapmf = No queda nadie que pueda reanimarte.
hud-downed-text = Has caído. { $v1 }
hud-felled_by-text = Te derribó: { $v1 }
sounds-downed-caption = Alguien cae
components-signaller-on-told-do-some_of_the_crew_58rw7g = Parte de la tripulación está demasiado lejos para oírlo
agents-pointed_place-components-marker-text = Mira aquí

## content/gadgets

components-subverts-on-activated-do-aim_at_a_turret_ibvxvj = Apunta a una torreta o una cámara
agents-turncoat-name = Tránsfuga
agents-turncoat-about = Apunta a una torreta o una cámara, y estará de tu lado 40 segundos.
agents-crasher-name = Apagón
agents-crasher-about = Apaga 20 segundos las lámparas, puertas, cámaras y radios de donde apuntes.
agents-reflector-about = Durante cinco segundos, las balas vuelven a quien las disparó.
components-gadget-details-charges-text =
    { $v1 } de { $v2 ->
        [one] 1 carga
       *[other] { $v2 } cargas
    }
components-gadget-on-used-do-no_charge_until_the_9g525b = Sin carga hasta el próximo golpe
components-gadget-on-used-do-scrambled_9gbbgv = Interferido
components-jammer-on-activated-do-jammed_b7eop2 = Bloqueado
components-swaps_places-on-activated-do-aim_at_somebody_919jcc = Apunta a alguien
components-steps_through-on-activated-do-face_a_wall_with_9d3242 = Mira a una pared con una sala detrás
components-breaches-on-used-do-stand_back_06p064 = Apártate
components-breaches-on-used-do-face_a_wall_or_tafjzx = Mira a una pared o una puerta
agents-swapper-name = Permutador
agents-swapper-about = Apunta a cualquiera, aun tras una pared, para cambiarle el sitio.
agents-sidestep-name = Atajo
agents-sidestep-about = Mira a una pared para atravesarla. A los seis segundos vuelves.
agents-breaching_charge-name = Carga de brecha
agents-breaching_charge-about = Pégala a una pared o una puerta, y apártate. Una pared exterior da al espacio.
agents-breaching_charge-components-look-signs-armed-text = Armada
hud-displaced-text = Vuelves en { $v1 }
sounds-warp-caption = Algo se distorsiona
components-walkie-on-radioed-do-ship_9686o6 = la nave
components-walkie-on-radioed-do-overheard_trouble_in_the_1ckpws = Se oye por radio: problemas ({ $v1 })
components-torch-details-switch-text-on = Sí
components-torch-details-switch-text-off = No
agents-walkie_talkie-about = Lleva el chat y las señales más lejos. Si lo lanzas, chisporrotea y atrae a los guardias.
agents-torch-name = Linterna
agents-torch-about = Úsala para encenderla o apagarla. Alumbra el camino y te delata.
agents-smoke_bomb-name = Bomba de humo
agents-smoke_bomb-about = Lánzala. Nadie ve a través del humo, pero las balas pasan.
agents-decoy-name = Señuelo
agents-decoy-about = Lánzalo. Los guardias van a por la figura que crea, y no a por ti.
agents-hologram-name = Holograma

## content/guards

sounds-query-caption = Un guardia sospecha
sounds-challenge-caption = Un guardia grita
components-draggable-interactions-drag-label-let_go = Soltar
components-draggable-interactions-drag-label-drag = Arrastrar
components-hideout-interactions-stow-label = Esconder el cuerpo
components-hideout-interactions-unstow-label = Sacar el cuerpo
components-hideout-interactions-hide-label = Esconderse
components-hideout-interactions-duck_in-label = Esconderse
components-hideout-interactions-come_out-label = Salir
hud-hidden-text = A cubierto
sounds-fall-caption = Cae un cuerpo
agents-guard-name = Guardia
agents-guard-components-look-signs-dazed-text = Aturdido
agents-guard-components-look-signs-calling-text = Llamando
agents-guard-components-look-signs-running-text = Va a por la alarma
agents-guard-components-look-signs-scrambled-text = Interferido
agents-trooper-name = Soldado
agents-ironclad-name = Acorazado
agents-spotter-name = Vigía
agents-deckhand-name = Grumete
agents-lamplighter-name = Farolero
components-gullible-on-bluffed-do-oh_carry_on_x8ufrt = Ah. Adelante.
components-gullible-on-bluffed-do-nice_try_g2z05y = Buen intento.
components-unguarded_back-interactions-takedown-label = Derribar
sounds-clang-caption = Golpe metálico
sounds-thud-caption = Golpe sordo
sounds-radio-caption = Voces por radio

## content/hazards

components-draughty-on-flow-do-no_air_r892cn = Sin aire
components-air_supply-details-left-text = { $v1 } s de aire
agents-air_tank-name = Botella de aire
agents-air_tank-about = Llévala y podrás respirar en una sala sin aire.
hud-breath-text-no_air_get_out = No hay aire. Sal de esta sala.
hud-breath-text-catching_your_breath = Recobrando el aliento
sounds-gasp-caption = Jadeos
components-venting-on-spawned-do-hull_breach_rnhgav = Brecha en el casco
components-venting-interactions-patch-label = Sellar el casco
agents-hull_breach-name = Brecha en el casco
sounds-glass-caption = Cristal roto
sounds-breach-caption = El casco revienta
sounds-wind-caption = El aire se escapa
agents-fire-name = Fuego
agents-fuel_drum-name = Bidón de combustible
agents-extinguisher-name = Extintor
agents-extinguisher-about = Apaga fuegos. Su espuma te oculta un momento.
hud-burning-text = Estás ardiendo. Aléjate de las llamas.
sounds-kindle-caption = Prende el fuego
sounds-hiss-caption = Siseo

## content/heist

functions-way_out_label-cases-leave_the_ship_or2cg0 = Dejar la nave
functions-way_out_label-cases-abandon_the_job_ahq09f = Abandonar el golpe
functions-leaving_behind-says = , dejando atrás a { $v1 }
functions-leaving_behind-says-those_who_are_down = quienes han caído
components-way_out-interactions-wait-label = Esperar a la tripulación
components-way_out-interactions-wait-do-everyone_must_be_here_ex61qj = Tienen que estar todos
agents-airlock-name = Esclusa
sounds-airlock-caption = Se abre la esclusa
components-job_board-interactions-browse-label-answer_the_collector = Responder al { -cobrador }
components-job_board-interactions-browse-label-choose_a_contract = Elegir un contrato
menus-contracts-title = Contratos
menus-contracts-text-one_of_the_crew = Alguien de la tripulación sigue en un menú. Elijas el golpe que elijas, saldrá contigo al momento.
menus-contracts-text-do_the_job_and = Da el golpe y vuelve a la esclusa. Todo lo demás que saques es tuyo para venderlo.
menus-contracts-items-job-detail = { $v1 }, riesgo { $v2 } de 3. { $v3 } Semilla { NUMBER($v4, useGrouping: "false") }.
agents-contract_board-name = Contratos
hud-credits-text =
    { $v1 ->
        [one] 1 crédito
       *[other] { $v1 } créditos
    }
hud-first_job-text = Ve al tablón y elige un contrato
components-clamped-on-picked_up-do-release_the_clamps_first_jkh28z = Suelta antes los anclajes
components-clamp_control-interactions-release-label = Suelta los anclajes
agents-clamp_console-name = Consola de anclajes
sounds-clamps-caption = Chirrían los anclajes
functions-debrief_title-cases-job_done_ok2aj4 = Golpe cumplido
functions-debrief_title-cases-job_abandoned_48s705 = Golpe abandonado
functions-debrief_title-cases-crew_down_c6q8sh = Tripulación caída
functions-debrief_title-cases-left_behind_amjssu = Te dejaron atrás
components-heist_rules-on-job_lost-do-job_lost_8l7dk1 = Golpe perdido
functions-debrief_opening-cases-a_tug_hauled_you_kxslgz = Un remolcador te trajo a casa
functions-debrief_opening-cases-you_got_out_z23rjp = Saliste
functions-debrief_opening-cases-the_crew_finished_the_5j6160 = La tripulación cumplió el golpe y se fue sin ti
functions-debrief_opening-cases-the_crew_gave_up_h4fl8e = La tripulación abandonó el golpe y se fue sin ti
menus-debrief-text = { $v1 } tras { $v2 }:{ $v3 }{ $v4 }.
menus-debrief-items-pay-label = Contrato
menus-debrief-items-bonus-label = Primas
menus-debrief-items-haul-label = Botín vendido
menus-debrief-items-missed-value = Fallado
menus-debrief-items-felled_by-label = Caíste por
menus-debrief-items-lost_loot-label-loot_that_you_lost = Botín que perdiste
menus-debrief-items-lost_gear-label-gear_that_you_lost = Equipo que perdiste
menus-debrief-items-lost_nothing-label-you_lost_only_the = Solo perdiste el equipo básico
menus-debrief-items-lost_nothing-value = Repuesto
functions-loot_lost_by-says = Botín que perdió { $v1 }
functions-gear_lost_by-says = Equipo que perdió { $v1 }
functions-kit_lost_by-says = { $v1 } solo perdió el equipo básico
functions-worth_of_loss-says = Valía { $v1 } cr
menus-debrief-items-injury-value = Lesión
menus-debrief-items-unsold-label = Botín para vender en el bar
menus-debrief-items-total-label = La tripulación tiene ahora
menus-debrief-items-close-label = Seguir
agents-prize-components-look-signs-clamped-text = Anclado
agents-black_ledger-name = Libro negro
agents-black_ledger-about = Quién pagó a quién, y por qué cubierta. Úsalo para trazar el mapa de la nave.
modes-heist-name = Golpes
modes-heist-summary = Golpes, { $v1 } cr
modes-heist-about = Sin deudas y con todo el equipo.
components-heist_rules-on-goal_met-do-done_f22hco = Hecho: { $v1 }
components-heist_rules-on-goal_failed-do-missed_vhhp41 = Fallado: { $v1 }
hud-first_steps-text = Evita los conos. Acércate con sigilo por detrás.
hud-get_out-text = Vuelve a la esclusa

## content/items

components-container-settings-label-default = Abrir
components-container-interactions-open-do-empty_t8ybjh = No hay nada
agents-crate-name = Caja
inputs-swap_hands-label = Cambiar de mano
inputs-use_off_hand-label = Usar la otra mano
sounds-clatter-caption = Estrépito
agents-credit_chip-name = Ficha de crédito
agents-credit_chip-about = Úsala en una expendedora para comprar un botiquín.
agents-old_brandy-name = Brandy añejo
agents-old_brandy-about = Bébelo para recuperar 30 de salud, o lánzalo para prender fuego.
agents-star_chart-name = Carta estelar
agents-star_chart-about = Úsala para poner toda la nave en tu mapa.
agents-gyroscope-name = Giroscopio
agents-gyroscope-about = Úsalo para hacerlo girar y lanzar lejos a quien tengas cerca.
agents-gold_bar-name = Lingote de oro
agents-gold_bar-about = Úsalo para golpear a quien tengas delante.
agents-void_pearl-name = Perla del vacío
agents-void_pearl-about = Úsala para absorber diez segundos la luz y la energía que te rodean.
components-remedy-on-used-do-not_hurt_1mdtrm = No tienes heridas
agents-medkit-name = Botiquín
agents-medkit-about = Úsalo para recuperar 60 de salud.
components-buys-on-used-do-thank_you_vsbiwy = Gracias
components-buys-on-used-do-find_a_vending_machine_9vwgx3 = Busca una expendedora que funcione
agents-fizzy_drink-name = Refresco
agents-fizzy_drink-about = Bébelo para recuperar 10 de salud. También sirve para lanzarlo.

## content/machines

components-temperamental-interactions-repair-label = Reparar: { $v1 }
components-surges-on-died-do-the_power_is_out_4oe4xa = Se ha ido la luz
sounds-spark-caption = Chispas
sounds-wrecked-caption = Algo se rompe
components-fuse-interactions-pull-label-black_out_the_ship = Dejar la nave a oscuras
components-fuse-interactions-pull-label-cut_the_power_here = Cortar la luz aquí
agents-fuse_box-name = Caja de fusibles
agents-main_breaker-name = Interruptor general
sounds-power_down-caption = Se va la luz
sounds-power_up-caption = Vuelve la luz
components-terminal-interactions-hack-label-use_the_terminal = Usar el terminal
components-terminal-interactions-hack-label-hack = Piratear
menus-hacked_terminal-title = Ordenador de a bordo
menus-hacked_terminal-text = Aceptará una orden antes de bloquearte.
menus-hacked_terminal-items-cameras-label = Apagar las cámaras
menus-hacked_terminal-items-turrets-label = Volver las torretas contra los guardias
menus-hacked_terminal-items-alarm-label = Bajar un nivel la alarma
menus-hacked_terminal-items-plans-label = Copiar el plano
menus-hacked_terminal-items-plans-detail = Todas las salas salen en tu mapa.
menus-hacked_terminal-items-later-label = Todavía no
menus-hacked_terminal-items-locked-label-it_has_taken_its = Ya ha aceptado su única orden.
menus-hacked_terminal-items-locked-label-it_has_stopped_working = Ha dejado de funcionar.

## content/security

components-alarm-on-alarm_lowered-do-the_alarm_is_off_bsq0ca = La alarma ha parado
components-alarm-on-alarm_lowered-do-the_alarm_has_eased_tjrd90 = La alarma ha bajado
components-alarm_button-interactions-cut-label = Cortar los cables
agents-alarm_panel-name = Panel de alarma
hud-alarm-text = ALARMA { $v1 } de 3
sounds-klaxon-caption = Suena la alarma
sounds-all_clear-caption = Fin de la alarma
sounds-beep-caption = Pitido
components-locks_down-on-alarm_changed-do-lockdown_doors_must_be_wvx7br = Cierre total. Hay que forzar las puertas.
components-countdown-on-count-do-the_ship_has_jumped_d6ce7s = La nave ha saltado
agents-alarm_hub-name = Central de alarmas
agents-alarm_hub-components-look-signs-name-text = Central de alarmas
hud-countdown-text-the_ship_jumps_in = La nave salta en
hud-countdown-text-the_jump_is_held = Salto detenido en
components-countdown-on-count-do-the_ship_jumped_away_8ppt6s = La nave ha saltado
agents-sentry_post-components-look-signs-calling-text = Avisando
agents-sentry_post-components-look-signs-turned-text = Tuya, { $v1 } s
agents-sentry_post-components-look-signs-dark-text = Sin energía
agents-camera-name = Cámara
agents-turret-name = Torreta

## content/ships

components-door_motor-interactions-force-label = Forzar
components-inside_release-interactions-release-label = Abrir con la manivela
components-card_reader-on-unlocked-do-unlocked_8krx3n = Abierta
agents-door-name = Puerta
agents-red_door-name = Puerta roja
agents-red_door-components-card_reader-hint = Necesita la tarjeta roja
agents-red_keycard-name = Tarjeta roja
agents-red_keycard-about = Abre las puertas rojas a quien la lleve.
agents-blue_door-name = Puerta azul
agents-blue_door-components-card_reader-hint = Necesita la tarjeta azul
agents-blue_keycard-name = Tarjeta azul
agents-blue_keycard-about = Abre las puertas azules a quien la lleve.
sounds-door_open-caption = Se abre una puerta
sounds-door_close-caption = Se cierra una puerta
sounds-door_refuse-caption = Zumba una puerta
sounds-door_unlock-caption = Se desbloquea una puerta
agents-vending_machine-name = Expendedora
agents-bunk-name = Litera
agents-locker-name = Taquilla
agents-locker-components-container-label = Registrar
levels-dock-name = El muelle
levels-courier-name = Nave correo
levels-freighter-name = Carguero
levels-cruiser-name = Crucero
rooms-dock-name = Muelle
rooms-bridge-name = Puente
rooms-cockpit-name = Cabina
rooms-engine_room-name = Sala de máquinas
rooms-reactor_room-name = Sala del reactor
rooms-short_corridor-name = Pasillo
rooms-long_corridor-name = Pasillo
rooms-service_corridor-name = Pasillo de servicio
rooms-atrium-name = Atrio
rooms-cargo_bay-name = Bodega de carga
rooms-operations-name = Operaciones
rooms-gantry-name = Pasarela
rooms-galley-name = Cocina
rooms-lounge-name = Salón
rooms-greenhouse-name = Invernadero
rooms-bunk_room-name = Dormitorio
rooms-captains_cabin-name = Camarote del capitán
rooms-locker_room-name = Vestuario
rooms-crawlway-name = Túnel
rooms-closet-name = Trastero
rooms-air_duct-name = Conducto de aire
rooms-airlock-name = Esclusa
rooms-loading_lock-name = Esclusa de carga
rooms-vault-name = Cámara acorazada
rooms-strongroom-name = Sala blindada
rooms-armoury-name = Armería
rooms-brig-name = Calabozo
rooms-laboratory-name = Laboratorio
rooms-computer_core-name = Sala de ordenadores
rooms-sickbay-name = Enfermería
rooms-storeroom-name = Almacén
rooms-workshop-name = Taller
rooms-pump_room-name = Sala de bombas
rooms-fuel_store-name = Depósito
rooms-dark_hold-name = Bodega

## content/weapons

components-ammo_pouch-on-rounds_changed-do-rounds_8i9yqf = +{ $v1 } balas
agents-ammo_box-name = Munición
agents-ammo_box-about = Balas para cualquier arma.
agents-grenade-name = Granada
agents-grenade-about = Estalla nada más caer. De nada sirve una piel de hierro, ni ser tu amigo.
sounds-fuse-caption = Tictac de espoleta
sounds-blast-caption = Explosión
inputs-reload-label = Recargar
components-gun-details-rounds-text = { $v1 } en el cargador
components-gun-on-reload_wanted-do-no_ammunition_k3sixs = Sin munición
hud-reloading-text = Recargando
sounds-reload-caption = Recargan un arma
sounds-ricochet-caption = Rebote
agents-pistol-name = Pistola
agents-pistol-about = Silenciosa, para ser un arma. Tres impactos derriban a un guardia.
agents-rifle-name = Fusil
agents-rifle-about = Rápido y de largo alcance, y lo oye toda la cubierta.
agents-shotgun-name = Escopeta
agents-shotgun-about = Un disparo basta, si es de cerca.
sounds-pistol_shot-caption = Disparo de pistola
sounds-rifle_shot-caption = Disparo de fusil
sounds-shotgun_shot-caption = Escopetazo

## bundled/off_duty

off_duty--inputs-note_1-label = Instrumento: do
off_duty--inputs-note_2-label = Instrumento: re
off_duty--inputs-note_3-label = Instrumento: mi
off_duty--inputs-note_4-label = Instrumento: fa
off_duty--inputs-note_5-label = Instrumento: sol
off_duty--inputs-note_6-label = Instrumento: la
off_duty--components-lends_instruments-interactions-browse-label = Tomar prestado un instrumento
off_duty--menus-bandstand-title = Escenario
off_duty--menus-bandstand-text = Llévate uno al golpe si quieres. Los guardias también lo oyen.
off_duty--menus-bandstand-items-take-do-take_it_in_hand_rjm8sx = Empúñalo para tocar
off_duty--menus-bandstand-items-lent-value = Prestado
off_duty--menus-bandstand-items-take-refusals-room-text = No cabe en tu mochila.
off_duty--agents-accordion-name = Acordeón
off_duty--agents-accordion-about = Tócalo con las teclas T Y U I O P, o apunta y úsalo. Suena fuerte.
off_duty--agents-guitar-name = Guitarra
off_duty--agents-guitar-about = Tócala con las teclas T Y U I O P, o apunta y úsala.
off_duty--agents-bandstand-name = Escenario
off_duty--sounds-reeds-caption = Acordeón
off_duty--sounds-strings-caption = Guitarra
off_duty--components-reels-on-refuse-do-wait_for_the_reels_m48a41 = Espera a los rodillos
off_duty--menus-reels-text = Devuelve de media { $v1 } de cada 100 créditos.
off_duty--menus-reels-items-pull-label = Tirar de la palanca
off_duty--menus-reels-items-pull-refusals-credits-text = Faltan créditos para esta apuesta.
off_duty--menus-reels-items-pull-refusals-busy-text = Espera a que paren los rodillos.
off_duty--menus-reels-items-three-value = { $v1 } de { $v2 } para { $v3 } cr
off_duty--menus-reels-items-two-label = { $v1 } { $v2 } y otro
off_duty--menus-reels-items-two-value = { $v1 } de { $v2 } para { $v3 } cr
off_duty--agents-reel_bolt-name = Rayo
off_duty--agents-reel_moon-name = Luna
off_duty--agents-reel_gem-name = Gema
off_duty--agents-reel_star-name = Estrella
off_duty--agents-jackpot_machine-name = Tragaperras
off_duty--sounds-reels_whirring-caption = Giran los rodillos
off_duty--functions-pocket_color-cases-green_jdlziu = verde
off_duty--functions-pocket_color-cases-red_44umla = rojo
off_duty--functions-pocket_color-cases-black_79ciik = negro
off_duty--menus-roulette-text = Devuelve de media { $v1 } de cada 100 créditos, apuestes a lo que apuestes.
off_duty--menus-roulette-items-bet-detail = { $v1 } de { $v2 } para { $v3 } cr
off_duty--menus-roulette-items-single-label = Un número...
off_duty--menus-roulette-items-single-detail = 1 de { $v1 } para { $v2 } cr
off_duty--menus-roulette-items-bet-refusals-credits-text = Faltan créditos.
off_duty--menus-roulette-items-single-refusals-credits-text = Faltan créditos.
off_duty--menus-roulette_numbers-items-number-refusals-credits-text = Faltan créditos.
off_duty--menus-roulette_numbers-title = Elige un número
off_duty--menus-roulette_numbers-text = Tus { $v1 } cr tienen 1 posibilidad entre { $v2 } de dar { $v3 } cr.
off_duty--agents-bet_on_red-name = Rojo
off_duty--agents-bet_on_black-name = Negro
off_duty--agents-bet_on_first_dozen-name = Del 1 al 12
off_duty--agents-bet_on_second_dozen-name = Del 13 al 24
off_duty--agents-bet_on_third_dozen-name = Del 25 al 36
off_duty--agents-roulette_table-name = Ruleta
off_duty--sounds-ball_rolling-caption = Rueda la bola
off_duty--procedures-settle_hand-do-against_qcg8gn = { $v1 } contra { $v2 }
off_duty--menus-twenty_one-layout-game-row-controls-column-rules-text = Supera a la banca sin pasarte de 21. El as vale 1 u 11. La baraja no se acaba, y la banca se planta en { $v1 }. Ganar paga { $v2 } veces la apuesta; 21 con dos cartas, { $v3 } veces; y un empate la devuelve. El mejor juego recupera de media { $v4 } de cada 100 créditos.
off_duty--menus-twenty_one-items-dealer-label = Banca: { $v1 }
off_duty--menus-twenty_one-items-own-label = Tú: { $v1 }
off_duty--menus-twenty_one-items-won-label = Ganas
off_duty--menus-twenty_one-items-lost-label-bust = Te pasas
off_duty--menus-twenty_one-items-lost-label-the_dealer_wins = Gana la banca
off_duty--menus-twenty_one-items-tied-label = Empate
off_duty--menus-twenty_one-items-tied-value = Apuesta devuelta
off_duty--menus-twenty_one-items-deal-label = Repartir
off_duty--menus-twenty_one-items-deal-refusals-credits-text = Faltan créditos para esta apuesta.
off_duty--menus-twenty_one-items-hit-label = Pedir
off_duty--menus-twenty_one-items-stand-label = Plantarse
off_duty--agents-twenty_one_table-name = Veintiuno
off_duty--components-wagering-interactions-play-label = Apostar
off_duty--components-wagering-on-staked-do-not_enough_credits_ymzuzh = No tienes créditos suficientes
off_duty--components-wagering-on-settled-do-won_cr_1f6rn2 = { $v1 }: ganas { $v2 } cr
off_duty--components-wagering-on-settled-do-stake_back_0jbb03 = { $v1 }: apuesta devuelta
off_duty--components-wagering-on-settled-do-lost_cr_y8wvgy = { $v1 }: pierdes { $v2 } cr
off_duty--menus-wager-items-stake-label = Cambiar la apuesta
off_duty--menus-wager-items-stake-detail-which_is_too_little = , y no alcanza.
off_duty--menus-wager-items-stake-detail = La tripulación tiene { $v1 } cr{ $v2 }
off_duty--menus-roulette-layout-game-row-controls-column-cloth-column-numbers-grid-spot-refusals-credits-text = Faltan créditos.
off_duty--menus-wheel_game-items-countdown-label-no_more_bets = No va más
off_duty--menus-wheel_game-items-countdown-label-place_your_bets = Hagan juego
off_duty--menus-twenty_one-layout-game-row-controls-column-neighbour-value = { $v1 } contra { $v2 }
off_duty--menus-twenty_one-layout-game-row-controls-column-neighbour-detail = Cartas: { $v1 }. Banca: { $v2 }.
off_duty--components-wagering-on-refuse_late_bet-do-no_more_bets_3zbt5l = No va más
off_duty--menus-wager-items-last-label = Última vez: { $v1 }
off_duty--sounds-bells-caption = Campanas de premio
off_duty--components-fortune-on-came_to_rest-do-times_7hhsyb = Por { $v1 }
off_duty--menus-fortune-text = Devuelve de media { $v1 } de cada 100 créditos.
off_duty--menus-fortune-items-spin-label-join_this_spin = Unirse a este giro
off_duty--menus-fortune-items-spin-label-spin_the_wheel = Girar la rueda
off_duty--menus-fortune-items-spin-refusals-credits-text = Faltan créditos para esta apuesta.
off_duty--menus-fortune-items-odds-label = Por { $v1 }
off_duty--menus-fortune-items-odds-value = { $v1 } de { $v2 } para { $v3 } cr
off_duty--agents-fortune_wheel-name = Rueda de la suerte
off_duty--sounds-ratchet-caption = Traquetea la rueda
