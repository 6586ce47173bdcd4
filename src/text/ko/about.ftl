## The About screen

about-title = 아홉 스도쿠 정보
about-detail = 버전, 개인정보 처리방침, 라이선스
privacy = 개인정보 처리방침
privacy-collected = 아홉은 사용자 정보를 수집하지 않고, 개발자를 비롯해 누구에게도 보내지 않아요.
privacy-saves = 게임, 기록, 설정은 이 기기에 저장되고, 기기 백업을 켜 두었다면 백업에도 들어가요. 아홉의 데이터를 지우거나 휴대폰이나 태블릿에서 아홉을 삭제하면 기기에서 지워져요.
privacy-pictures = 카메라, 사진, 클립보드는 요청할 때만 읽어요. 사진은 이 기기에서만 읽고 보관하지 않아요.
privacy-sharing = 퍼즐, 결과, 내보낸 파일은 직접 공유하거나 저장할 때만 기기 밖으로 나가요.
privacy-web = 브라우저에서는 아홉을 연 사이트에서 앱 파일을 받아 와요. 다른 사이트와 마찬가지로 그 사이트는 IP 주소를 볼 수 있어요.
licences = 라이선스
licences-retry = 다시 시도
licences-failed = 라이선스를 불러오지 못했어요. 연결을 확인해 주세요.

## Advice for a player whose browser will not promise to keep the saves

keep-saves = 게임 안전하게 보관하기
keep-saves-detail = 이 브라우저가 게임을 지울 수 있어요
keep-saves-why = 저장 공간이 부족하면 이 브라우저가 게임과 기록을 지울 수 있어요. Safari는 일주일 동안 방문하지 않았을 때도 지워요.
keep-saves-install = 아홉을 설치하면 막을 수 있어요. 브라우저 메뉴나 공유 메뉴에서 ‘설치’ 또는 ‘홈 화면에 추가’를 고르세요.
keep-saves-export = 먼저 사본을 내보내 두세요. iPhone이나 iPad처럼 설치한 앱이 비어 있다면, 그 앱의 설정에서 사본을 복원하세요.

## Android's own dialog, shown when the system's web view is too old to draw the app

web-view-too-old = 아홉을 쓰려면 화면을 그려 주는 Android 시스템 WebView를 새 버전으로 업데이트해야 해요.
web-view-update = 업데이트

## Why the app wants the camera and the photos, as iOS shows it

camera-purpose = 종이에 있는 퍼즐을 찍어서 읽어요. 사진은 이 기기에서만 읽고 보관하지 않아요.
photos-purpose = 고른 사진에서 퍼즐을 읽어요. 사진은 이 기기에서만 읽고 보관하지 않아요.

part-not-fetched = 아홉의 이 기능을 아직 내려받지 못했어요. 연결을 확인하고 다시 시도해 주세요.
browser-too-old = 브라우저가 오래되어 사진을 읽을 수 없어요. 업데이트한 뒤 다시 시도해 주세요.
