## Reading a puzzle from a picture.

scan-no-grid = 사진에서 스도쿠를 찾지 못했어요. 퍼즐 전체가 크고 선명하게 나온 사진으로 다시 해 보세요.
scan-bad-corners = 네 점이 퍼즐을 둘러싸지 않아요. 퍼즐의 네 모서리에 하나씩 놓아 주세요.
scan-unknown-format = JPEG, PNG, WebP 사진이 아니에요. 이 중 한 형식으로 저장한 뒤 다시 해 보세요.
scan-damaged = 사진이 손상되었거나 일부가 빠져 있어요.
scan-file-too-large = 파일이 { $limit }MB를 넘어요. 크기를 줄여서 다시 해 보세요.
scan-too-many-pixels = 사진이 { $limit }메가픽셀을 넘어요. 크기를 줄여서 다시 해 보세요.
scan-unsure = 다음 칸이 사진과 같은지 확인해 주세요: { $squares }.
