about-title = Sobre o Ahop
about-detail = Versão, política de privacidade e licenças
privacy = Política de privacidade
privacy-collected = O Ahop não coleta nenhuma informação sobre você, nem envia nenhuma aos seus criadores ou a quem quer que seja.
privacy-saves = Suas partidas, recordes e ajustes ficam guardados neste aparelho e no backup dele, se você o ativou. Limpar os dados do Ahop apaga tudo isso do aparelho, assim como desinstalá-lo de um celular ou tablet.
privacy-pictures = A câmera, suas imagens e a área de transferência só são lidas quando você pede. A imagem é lida neste aparelho e não fica guardada.
privacy-sharing = Um sudoku, um resultado ou uma exportação só sai deste aparelho quando você o envia ou salva.
privacy-web = No navegador, o Ahop baixa os próprios arquivos do site em que você o abriu. Esse site vê seu endereço IP, como qualquer outro.
licences = Licenças
licences-retry = Tentar de novo
licences-failed = Não foi possível carregar as licenças. Verifique sua conexão.

keep-saves = Proteja suas partidas
keep-saves-detail = Este navegador pode apagá-las
keep-saves-why = Este navegador pode apagar suas partidas e recordes quando faltar espaço. O Safari também faz isso após uma semana sem visitas.
keep-saves-install = Para evitar isso, instale o Ahop: no menu do navegador ou no menu Compartilhar, escolha Instalar ou Adicionar à Tela de Início.
keep-saves-export = Antes, exporte uma cópia. Se o app instalado começar vazio, como acontece no iPhone e no iPad, restaure a cópia nos Ajustes dele.

web-view-too-old = O Ahop precisa de uma versão mais nova do WebView do sistema Android, a parte do Android que desenha as telas dele.
web-view-update = Atualizar

camera-purpose = Para fotografar um sudoku no papel. A foto é lida neste aparelho e não é guardada.
photos-purpose = Para ler um sudoku de uma imagem que você escolher. A imagem é lida neste aparelho e não é guardada.

part-not-fetched = Esta parte do Ahop ainda não foi baixada. Verifique sua conexão e tente de novo.
browser-too-old = Este navegador é antigo demais para ler imagens. Atualize-o e tente de novo.
